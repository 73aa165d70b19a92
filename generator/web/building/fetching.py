"""Fetching the pinned third parties with npm and pip, into a workshop folder."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.base.settings import built_in_table

SOURCE = Path(__file__).parent.parent / "page"
PAGE = "web/page"
"""Where its copy lies in the workshop."""


class Wheel(NamedTuple):
    """A line of wheels.toml, which explains the fields."""

    name: str
    version: str
    at_start: bool = False
    camera: bool = False
    without: list[str] = []
    keep: list[str] = []


def pinned_wheels() -> list[Wheel]:
    table = built_in_table(SOURCE / "wheels.toml")
    return [Wheel(name, **fields) for name, fields in table["wheels"].items()]


def run(task: str, command: list[str], folder: Path) -> str:
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if ran.returncode:
        said = "\n".join((ran.stderr or ran.stdout).strip().splitlines()[-20:])
        raise BoardpressError(Message("site-step-failed", step=task, output=said))
    return ran.stdout


def find_npm() -> str:
    npm = shutil.which("npm")
    if npm is None:
        raise BoardpressError(Message("site-needs-npm"))
    return npm


def fetch_packages(workshop: Path) -> None:
    shutil.copyfile(SOURCE / "package.json", workshop / "package.json")
    flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
    run("npm install", [find_npm(), "install", *flags], workshop)


def fetch_wheels(workshop: Path) -> None:
    target = built_in_table(SOURCE / "wheels.toml")["target"]
    pins = [f"{wheel.name}=={wheel.version}" for wheel in pinned_wheels()]
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    command += ["--disable-pip-version-check", "--python-version", target["python"]]
    command += [f"--platform={platform}" for platform in target["platforms"]]
    run("pip download", [*command, "--dest", "wheels", *pins], workshop)
