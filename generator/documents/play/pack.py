"""The pack has moved to documents/lessons/. This stays until the web page has followed."""

USUAL_CLASS = 28
