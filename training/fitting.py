"""Fitting the network, with PyTorch."""

from math import isnan
from typing import Any

import numba
import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from spider.kernel.inputs import GROUPS, INPUTS, LANES, PLACES, SHIFT, UNITS
from spider.kernel.network import Network
from training.self_play import KEPT_INPUTS, Samples

BATCH = 2048
WEIGHT_DECAY, AVERAGING = 0.2, 0.002
TD_LAMBDA = 0.6
"""This share of a target comes from beyond the next choice. Less has less noise, but more bias."""
OWN, COMMON = 0.3, 0.3
"""The change to an input's row is a part of its own, plus parts that it has in common with like
inputs, in these shares. So a rare input gains from what its neighbours have learned."""

Parts = dict[str, torch.Tensor]


class Learner:
    def __init__(self, start: bytes) -> None:
        """Begin from the bytes of a `Network`. Only the change to it is learned, and that
        decays."""
        layers = np.frombuffer(start, np.dtype(Network))[0]
        self._start: Parts = {
            name: torch.tensor(np.array(layers[name].tolist(), np.float32)) / (1 << SHIFT)
            for name in Network.__annotations__
        }
        self.parts: Parts = {name: torch.zeros_like(each) for name, each in self._start.items()}
        self.parts["common"] = torch.zeros(sum(each.shape[1] for each in _FACTORS), LANES)
        self.parts["shared"] = torch.zeros(UNITS)
        self.average = {name: part.clone() for name, part in self.parts.items()}
        """The network that plays is a running average of the one that learns, which jitters."""
        learning = [part.requires_grad_() for part in self.parts.values()]
        self.optimiser = torch.optim.AdamW(learning, weight_decay=WEIGHT_DECAY, fused=True)

    def fit(self, samples: Samples, rate: float, chance: np.random.Generator) -> float:
        """Go once through the samples of some whole games, and return the mean loss."""
        self.optimiser.param_groups[0]["lr"] = rate
        wanted = torch.from_numpy(targets(samples, self._chances(samples)))
        losses = []
        for picks in np.array_split(chance.permutation(len(samples)), -(-len(samples) // BATCH)):
            logits = _logits(self._layers(self.parts), samples[picks])
            loss = functional.binary_cross_entropy_with_logits(logits, wanted[picks])
            self.optimiser.zero_grad()
            loss.backward()
            self.optimiser.step()
            losses.append(loss.item())
            for name, part in self.parts.items():
                self.average[name].lerp_(part.detach(), AVERAGING)
        return float(np.mean(losses))

    def in_integers(self) -> bytes:
        """Give the bytes of a `Network`."""
        layers = self._layers(self.average)
        rounded = ((layers[name] * (1 << SHIFT)).round() for name in Network.__annotations__)
        return b"".join(layer.numpy().astype("<i2").tobytes() for layer in rounded)

    def _layers(self, parts: Parts) -> Parts:
        """Give the fields of a `Network`. All its outputs have a part in common, too."""
        common = parts["common"].split([each.shape[1] for each in _FACTORS])
        in_common = torch.cat([each @ rows for each, rows in zip(_FACTORS, common, strict=True)])
        first, last = OWN * parts["first"] + COMMON * in_common, parts["last"] + parts["shared"]
        changes = {**parts, "first": first, "last": last}
        return {name: layer + changes[name] for name, layer in self._start.items()}

    def _chances(self, samples: Samples) -> NDArray[np.float32]:
        layers, starts = self._layers(self.average), range(0, len(samples), BATCH)
        logits = torch.cat([_logits(layers, samples[at : at + BATCH]) for at in starts])
        chances: NDArray[np.float32] = logits.sigmoid().numpy()
        return chances


def targets(samples: Samples, chances: NDArray[np.float32]) -> NDArray[np.float32]:
    """Work out the win chance to learn for each sample, by TD(lambda)."""
    wanted, said = samples["result"].tolist(), chances.tolist()
    for at in reversed(range(len(wanted))):
        if isnan(wanted[at]):
            wanted[at] = TD_LAMBDA * wanted[at + 1] + (1 - TD_LAMBDA) * said[at + 1]
    return np.array(wanted, np.float32)


def _factors(sizes: tuple[int, ...]) -> torch.Tensor:
    """Say, for each input of one feature, how much it takes of each common part.

    One part is for all of them. Each other is for the inputs that are past one step along one of
    the feature's axes, such as all heads deeper than 2.
    """
    places = np.indices(sizes).reshape(len(sizes), -1)
    steps = np.array([places[axis] >= at for axis, n in enumerate(sizes) for at in range(1, n)]).T
    return torch.tensor(np.c_[np.ones(len(steps)), steps - steps.mean(0)], dtype=torch.float32)


_FACTORS = [_factors(sizes) for sizes in PLACES.values()]


def _logits(layers: Parts, samples: Samples) -> torch.Tensor:
    """Work out what `kernel.network.logit_of` does, for many tables at once."""
    inputs, output = samples["inputs"], torch.from_numpy(samples["output"].astype(np.int64))
    ends = np.minimum(inputs["ends"], KEPT_INPUTS).astype(np.int32)
    counts = ends[:, -1:]
    on = inputs["on"][np.arange(KEPT_INPUTS) < counts].astype(np.int32)
    bounds = np.r_[0, (counts.cumsum(0) - counts + ends).ravel()].astype(np.int32)
    sums = _RowSums.apply(layers["first"], on, bounds).view(-1, GROUPS, LANES)
    stage, groups = sums.split([1, GROUPS - 1], dim=1)
    lanes = (groups + (stage + layers["first_bias"])).relu_().sum(1)
    units = (lanes @ layers["second"] + layers["second_bias"]).relu()
    return (units * layers["last"][output]).sum(1) + layers["last_bias"][output]


class _RowSums(torch.autograd.Function):  # type: ignore[misc]
    """This is `embedding_bag`, without the sort in its backward pass, which doubles the time of a
    fit."""

    @staticmethod
    def forward(context: Any, rows: torch.Tensor, on: Any, bounds: Any) -> torch.Tensor:
        context.inputs = on, bounds
        on, bounds = torch.from_numpy(on), torch.from_numpy(bounds)
        return functional.embedding_bag(on, rows, bounds, mode="sum", include_last_offset=True)

    @staticmethod
    def backward(context: Any, slopes: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return torch.from_numpy(_spread(slopes.contiguous().numpy(), *context.inputs)), None, None


@numba.njit
def _spread(slopes: Any, on: Any, bounds: Any) -> Any:
    rows = np.zeros((INPUTS, LANES), np.float32)
    for group in range(len(slopes)):
        slope = slopes[group]
        for place in on[bounds[group] : bounds[group + 1]]:
            row = rows[place]
            for lane in range(len(row)):
                row[lane] += slope[lane]
    return rows
