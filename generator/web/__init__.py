"""Internal. The web page's side of Python: the calls that it makes, and building the site."""
