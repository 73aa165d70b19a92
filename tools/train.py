"""Train the network that reads handwriting, and write generator/scanning/network.npz.

Usage: python tools/train.py SAMPLES.npz

It needs PyTorch, which boardpress itself does not. tools/samples.py makes the samples.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from samples import STORED_LEVELS
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from generator.scanning.cutting import SIDE
from generator.scanning.network import MARKS, STRIDES, WEIGHTS

CHANNELS, KERNELS, HIDDEN = (1, 24, 48, 48, 80), (5, 3, 3, 3), 128
BATCH, HELD_BACK = 128, 6000


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(
            nn.Conv2d(CHANNELS[n], CHANNELS[n + 1], side, stride, side // 2, bias=False)
            for n, (side, stride) in enumerate(zip(KERNELS, STRIDES, strict=True))
        )
        self.norms = nn.ModuleList(map(nn.BatchNorm2d, CHANNELS[1:]))
        self.hidden = nn.Linear((SIDE // int(np.prod(STRIDES))) ** 2 * CHANNELS[-1], HIDDEN)
        self.marks = nn.Linear(HIDDEN, len(MARKS))

    def forward(self, layer: Tensor) -> Tensor:
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            layer = norm(convolution(layer)).relu_()
        return self.marks(self.hidden(layer.permute(0, 2, 3, 1).flatten(1)).relu_())

    def arrays(self) -> dict[str, Tensor]:
        """As generator/scanning/network.py takes them."""
        arrays = {}
        for n, pair in enumerate(zip(self.convolutions, self.norms, strict=True)):
            fused = fuse_conv_bn_eval(*pair)
            arrays |= {f"kernel{n}": fused.weight.permute(2, 3, 1, 0), f"bias{n}": fused.bias}
        for name, layer in (("hidden", self.hidden), ("marks", self.marks)):
            arrays |= {name: layer.weight.T, f"{name}-bias": layer.bias}
        return arrays


def jostled(squares: Tensor) -> Tensor:
    """As if the page were placed a little wrongly, and written with another pressure."""
    count = len(squares)
    moves = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([0.035, 0.035, 0.035])
    grid = functional.affine_grid(moves, list(squares.shape), align_corners=False)
    moved = functional.grid_sample(squares, grid, padding_mode="border", align_corners=False)
    return (moved * torch.empty(count, 1, 1, 1).uniform_(0.7, 1.25)).clamp_(max=1.25)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--epochs", type=int, default=8)
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    data = np.load(arguments.samples)
    squares, marks = torch.from_numpy(data["squares"])[:, None], torch.from_numpy(data["marks"])
    network, batches = Network(), (len(marks) - HELD_BACK) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=arguments.epochs * batches, pct_start=0.1
    )
    for epoch in range(arguments.epochs):
        network.train()
        for batch in torch.randperm(batches * BATCH).split(BATCH):
            scores = network(jostled(squares[batch] / STORED_LEVELS))
            optimiser.zero_grad()
            functional.cross_entropy(scores, marks[batch]).backward()
            optimiser.step()
            schedule.step()
        network.eval()
        with torch.no_grad():
            read = network(squares[-HELD_BACK:] / STORED_LEVELS).argmax(1)
            right = (read == marks[-HELD_BACK:]).float().mean()
            arrays = {name: array.half().numpy() for name, array in network.arrays().items()}
        np.savez_compressed(WEIGHTS, **arrays)
        print(f"Epoch {epoch + 1}: {right:.2%} of the slots held back", flush=True)


if __name__ == "__main__":
    main()
