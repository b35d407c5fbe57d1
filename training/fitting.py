"""Fitting the network, with PyTorch."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from spider.kernel.inputs import INPUTS, LANES, OUTPUTS, SHIFT, UNITS
from spider.kernel.network import Network
from training.self_play import KEPT_INPUTS, Samples

BATCH = 1024


class Learner:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.parts = {
            "first": 0.03 * torch.randn(INPUTS, LANES),
            "first_bias": torch.zeros(LANES),
            "second": torch.randn(LANES, UNITS) / LANES**0.5,
            "second_bias": torch.full((UNITS,), 0.1),
            # Every output is the sum of a part that all share and one of its own.
            "shared": 0.05 * torch.randn(UNITS),
            "last": torch.zeros(OUTPUTS, UNITS),
            "last_bias": torch.zeros(OUTPUTS),
        }
        self.average = {name: part.clone() for name, part in self.parts.items()}
        learning = [part.requires_grad_() for part in self.parts.values()]
        self.optimiser = torch.optim.AdamW(learning, weight_decay=0.03, fused=True)

    def fit(
        self, samples: Samples, picks: NDArray[np.int64], rate: float, averaging: float
    ) -> float:
        """Learn from the samples at these places, and return the mean loss."""
        self.optimiser.param_groups[0]["lr"] = rate
        losses = []
        for start in range(0, len(picks) - BATCH + 1, BATCH):
            batch = samples[picks[start : start + BATCH]]
            targets = torch.from_numpy(batch["target"].copy())
            loss = functional.binary_cross_entropy_with_logits(self._logits(batch), targets)
            self.optimiser.zero_grad()
            loss.backward()
            self.optimiser.step()
            losses.append(loss.item())
            for name, part in self.parts.items():
                self.average[name].lerp_(part.detach(), averaging)
        return float(np.mean(losses))

    def in_integers(self) -> bytes:
        """The bytes of a `Network`."""
        parts = {**self.average, "last": self.average["last"] + self.average["shared"]}
        rounded = ((parts[name] * (1 << SHIFT)).round().numpy() for name in Network.__annotations__)
        return b"".join(part.astype("<i2").tobytes() for part in rounded)

    def _logits(self, batch: Samples) -> torch.Tensor:
        parts, counts = self.parts, batch["count"].astype(np.int64)
        inputs = torch.from_numpy(batch["inputs"][np.arange(KEPT_INPUTS) < counts[:, None]]).long()
        starts = torch.from_numpy(counts.cumsum() - counts)
        output = torch.from_numpy(batch["output"].astype(np.int64))
        lanes = functional.embedding_bag(inputs, parts["first"], starts, mode="sum")
        units = (lanes + parts["first_bias"]).relu() @ parts["second"] + parts["second_bias"]
        last = parts["last"][output] + parts["shared"]
        return (units.relu() * last).sum(1) + parts["last_bias"][output]
