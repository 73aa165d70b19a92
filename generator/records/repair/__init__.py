"""What was probably meant: the decoder's findings in words, for one sheet or two."""
