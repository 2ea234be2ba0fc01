"""Cards by themselves: bits, text, the meld solver, layouts and layoffs."""
