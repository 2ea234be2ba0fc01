"""Cards by themselves: bits, notation, the meld solver, layouts and layoffs."""
