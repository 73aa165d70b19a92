"""Prints each dependency pinned to its lower bound."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
print("\n".join(need.replace(">=", "==") for need in project["dependencies"]))
