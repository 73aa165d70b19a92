"""Train the network that reads handwriting, and write generator/scanning/network.npz.

Usage: python tools/train.py SAMPLES.npz... [--start NETWORK.npz]

It needs PyTorch, which boardpress itself does not. tools/samples.py makes the samples.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from samples import STORED_LEVELS
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from generator.scanning.cutting import DARKEST, HEIGHT, NARROW, WIDE
from generator.scanning.network import GAP, STRIDES, WEIGHTS, Content

CHANNELS, KERNELS, SHAPES, CONTEXT = (2, 24, 48, 48, 80), (5, 3, 3, 3), 128, 96
BATCH, HELD_BACK = 48, 0.02


class Samples(NamedTuple):
    """Of one width."""

    windows: Tensor
    words: Tensor
    """Padded with GAP."""
    contents: Tensor

    def chosen(self, which: Tensor) -> "Samples":
        windows = self.windows[which].permute(0, 3, 1, 2) / STORED_LEVELS
        return Samples(windows, self.words[which].long(), self.contents[which].long())

    @property
    def legible(self) -> Tensor:
        return self.contents <= Content.CORRECTED


class Layer(nn.Module):
    def __init__(self, convolution: nn.Conv2d) -> None:
        super().__init__()
        self.convolution, self.norm = convolution, nn.BatchNorm2d(convolution.out_channels)

    def forward(self, below: Tensor) -> Tensor:
        return functional.relu(self.norm(self.convolution(below)), inplace=True)

    def start_as(self, kernel: Tensor, bias: Tensor, below: Tensor) -> None:
        """Stored layers have their normalisation folded in, so it is set to change nothing."""
        self.convolution.weight.copy_(kernel.permute(3, 2, 0, 1))
        summed = self.convolution(below)
        self.norm.weight.copy_(summed.std((0, 2, 3)))
        self.norm.bias.copy_(summed.mean((0, 2, 3)) + bias)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        convolutions = {
            f"layer{n}": nn.Conv2d(*CHANNELS[n : n + 2], side, stride, side // 2, bias=False)
            for n, (side, stride) in enumerate(zip(KERNELS, STRIDES, strict=True))
        }
        rows = HEIGHT // int(np.prod(STRIDES))
        convolutions["shapes"] = nn.Conv2d(CHANNELS[-1], SHAPES, (rows, 3), 1, (0, 1), bias=False)
        convolutions["context"] = nn.Conv2d(SHAPES, CONTEXT, (1, 5), 1, (0, 2), bias=False)
        self.layers = nn.ModuleDict({name: Layer(each) for name, each in convolutions.items()})
        self.characters = nn.Linear(SHAPES + CONTEXT, GAP + 1)
        self.contents = nn.Linear(2 * (SHAPES + CONTEXT), len(Content))

    def forward(self, layer: Tensor) -> tuple[Tensor, Tensor]:
        *lower, context = self.layers.values()
        for each in lower:
            layer = each(layer)
        both = torch.cat([layer, context(layer)], 1)[:, :, 0].transpose(1, 2)
        whole = torch.cat([both.amax(1), both.mean(1)], 1)
        return self.characters(both).log_softmax(2), self.contents(whole)

    def _heads(self) -> dict[str, nn.Linear]:
        return {"characters": self.characters, "contents": self.contents}

    def arrays(self) -> dict[str, Tensor]:
        """As generator/scanning/network.py takes them."""
        arrays = {}
        for name, layer in self.layers.items():
            fused = fuse_conv_bn_eval(layer.convolution, layer.norm)
            kernel = fused.weight.permute(2, 3, 1, 0)
            arrays |= {f"{name}-kernel": kernel, f"{name}-bias": fused.bias}
        for name, head in self._heads().items():
            arrays |= {f"{name}-kernel": head.weight.T, f"{name}-bias": head.bias}
        return arrays

    @torch.no_grad()
    def start_as(self, file: Path, below: Tensor) -> None:
        arrays = {name: torch.from_numpy(array).float() for name, array in np.load(file).items()}
        for name, layer in self.layers.items():
            layer.start_as(arrays[f"{name}-kernel"], arrays[f"{name}-bias"], below)
            below = layer(below)
        for name, head in self._heads().items():
            head.weight.copy_(arrays[f"{name}-kernel"].T)
            head.bias.copy_(arrays[f"{name}-bias"])


def jostled(windows: Tensor) -> Tensor:
    """As if the page were placed a little wrongly, and written with another pressure."""
    count = len(windows)
    spread = torch.tensor([[0.015, 0.03, 0.015], [0.02, 0.04, 0.025]])
    moves = torch.eye(2, 3) + torch.randn(count, 2, 3) * spread
    grid = functional.affine_grid(moves, list(windows.shape), align_corners=False)
    moved = functional.grid_sample(windows, grid, padding_mode="border", align_corners=False)
    moved = (moved * torch.empty(count, 2, 1, 1).uniform_(0.8, 1.25)).clamp_(max=DARKEST)
    return moved.contiguous(memory_format=torch.channels_last)


def loss_of(network: Network, batch: Samples) -> Tensor:
    scores, contents = network(batch.windows)
    steps, lengths = torch.full((len(scores),), scores.shape[1]), (batch.words != GAP).sum(1)
    spelling = functional.ctc_loss(scores.transpose(0, 1), batch.words, steps, lengths, GAP, "none")
    return (spelling * batch.legible).mean() + functional.cross_entropy(contents, batch.contents)


def loaded(files: Sequence[Path], width: int) -> Samples:
    stored = [np.load(file) for file in files]
    arrays = ([each[f"{name}{width}"] for each in stored] for name in Samples._fields)
    return Samples(*(torch.from_numpy(np.concatenate(parts)) for parts in arrays))


def kept_for_training(samples: Samples) -> int:
    return int(len(samples.words) * (1 - HELD_BACK)) // BATCH * BATCH


def batches(widths: Sequence[Samples]) -> Iterator[Samples]:
    lots = [
        (samples, which)
        for samples in widths
        for which in torch.randperm(kept_for_training(samples)).split(BATCH)
    ]
    for number in torch.randperm(len(lots)).tolist():
        samples, which = lots[number]
        yield samples.chosen(which)


@torch.no_grad()
def report(network: Network, samples: Samples) -> str:
    held = samples.chosen(torch.arange(kept_for_training(samples), len(samples.words)))
    scores, contents = network(held.windows)
    read = (steps.unique_consecutive() for steps in scores.argmax(2))
    pairs = zip(read, held.words, strict=True)
    right = torch.tensor([one[one != GAP].equal(word[word != GAP]) for one, word in pairs])
    words, kinds = right[held.legible].float(), (contents.argmax(1) == held.contents).float()
    return f"{words.mean():.1%} of the words and {kinds.mean():.1%} of the contents held back"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, nargs="+")
    parser.add_argument("--start", type=Path, help="go on from this network")
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    widths = [loaded(arguments.samples, width) for width in (WIDE, NARROW)]
    network = Network().to(memory_format=torch.channels_last)
    if arguments.start:
        network.start_as(arguments.start, widths[0].chosen(torch.arange(0, 20_000, 40)).windows)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    steps = arguments.epochs * sum(map(kept_for_training, widths)) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, arguments.rate, steps, pct_start=0.05)
    for epoch in range(arguments.epochs):
        network.train()
        for batch in batches(widths):
            optimiser.zero_grad()
            loss_of(network, batch._replace(windows=jostled(batch.windows))).backward()
            optimiser.step()
            schedule.step()
        network.eval()
        arrays = {name: array.detach().half().numpy() for name, array in network.arrays().items()}
        np.savez_compressed(arguments.output, **arrays)
        print(f"Epoch {epoch + 1}: {report(network, widths[0])}", flush=True)


if __name__ == "__main__":
    main()
