"""The finder and the reader. Both take bytes, in rows of RGB, as Pillow gives them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from gin_api.photo.outputs import FINDER_OUTPUTS, HEAT, READER_OUTPUTS, STRIDE
from gin_api.photo.pyramid import CROP_HEIGHT, CROP_WIDTH

_BLACK = 12  # Added before the logarithm, which would otherwise blow up the noise in the dark.


def _log_light(pixels: Tensor) -> Tensor:
    """In logarithms a shadow or a lamp's colour is only an offset."""
    return torch.log(pixels.permute(0, 3, 1, 2).float() + _BLACK)


def _conv(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Sequential:
    padding = (size - stride + 1) // 2
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Sequential):
    def __init__(self, channels: int, depth: int) -> None:
        super().__init__(*(_conv(channels, channels) for _ in range(depth)))

    def forward(self, features: Tensor) -> Tensor:
        return features + super().forward(features)


class Finder(nn.Module):
    """U-shaped: the coarse layers see the card that a corner belongs to."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_conv(3, 32, STRIDE, 6), _conv(32, 32))
        self.middle = nn.Sequential(_conv(32, 48, 2), _Residual(48, 2))
        self.coarse = nn.Sequential(_conv(48, 64, 2), _Residual(64, 2), _conv(64, 48, size=1))
        self.middle_up = nn.Sequential(_conv(48, 48), _conv(48, 32, size=1))
        self.fine_up = _conv(32, 16)
        self.maps = nn.Conv2d(16, FINDER_OUTPUTS, 1)
        self.maps.bias.data[HEAT] = -4.0  # Few cells are corners.

    def forward(self, pixels: Tensor) -> Tensor:
        fine = self.fine(_log_light(pixels) - 4.8)  # About the logarithm of mid-grey.
        middle = self.middle(fine)
        middle = self.middle_up(middle + _doubled(self.coarse(middle)))
        return self.maps(self.fine_up(fine + _doubled(middle)))


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            _conv(3, 32, 2, 4),
            _Residual(32, 1),
            _conv(32, 80, 2),
            _Residual(80, 2),
            _conv(80, 128, 2),
            _Residual(128, 2),
            _conv(128, 48, size=1),
        )
        self.head = nn.Sequential(
            nn.Flatten(),
            nn.Linear(48 * (CROP_HEIGHT // 8) * (CROP_WIDTH // 8), 192, bias=False),
            nn.BatchNorm1d(192),
            nn.ReLU(),
            nn.Linear(192, READER_OUTPUTS),
        )

    def forward(self, crops: Tensor) -> Tensor:
        light = _log_light(crops)
        # The light and the contrast are judged on the index alone, whatever is round it.
        index = light[:, :, 10:44, 14:26]
        mean = index.mean((2, 3), keepdim=True)
        spread = (index - mean).square().mean((1, 2, 3), keepdim=True).sqrt()
        return self.head(self.features(((light - mean) / (spread + 0.05)).clamp(-4, 4)))
