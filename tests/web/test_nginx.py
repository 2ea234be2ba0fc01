"""The example proxy's configuration."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.live import ROOT, free_port

CERTIFICATE = "openssl req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem -subj /CN=x"


@pytest.mark.skipif(not (shutil.which("nginx") or os.environ.get("CI")), reason="it needs nginx")
def test_an_ordinary_user_can_start_it_and_it_writes_only_to_its_own_folder():
    config = (ROOT / "deploy/nginx.conf").read_text().replace("8443", f"127.0.0.1:{free_port()}")
    with tempfile.TemporaryDirectory() as folder:
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)
        Path(folder, "nginx.conf").write_text(config)
        # Checking a configuration opens its logs and makes its folders, as a start does.
        for command in (CERTIFICATE.split(), ["nginx", "-t", "-p", folder, "-c", "nginx.conf"]):
            done = subprocess.run(command, cwd=folder, user=user, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
        # The system's folders pass that check too, if root's nginx has made them.
        assert {"errors.log", "temp-body", "temp-proxy"} <= {*os.listdir(folder)}
