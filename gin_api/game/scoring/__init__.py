"""Who scores what: the rules, the showdown and the score sheet."""
