"""Random chains of commands, with the build and the settings changed along the way.

The test keeps its own account of which build judged each case under which settings. Exit 0 must always mean that every
selected case passed, on one build and under one set of settings.
"""

import shutil
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from helpers import results
from runner.in_process import IDS, Kernel, run_binary

KERNELS = [Kernel("1"), Kernel("1"), Kernel("2"), Kernel("3", wrong_in="bfloat16")]
SETTINGS = ["", "", "", "--waivers w.yaml", "--seed 1", "--tolerance torch", "--strict-codes"]
SHARDS = ["", "--shard 1/2", "--shard 2/2"]


class Judged(NamedTuple):
    build: str
    settings: str
    right: bool


class Chain:
    def __init__(self, commands, seed):
        self.commands, self.random = commands, Random(seed)
        self.settings = ""
        self.account = {}  # for each run's folder: for each id, how it was judged
        self.shard_of = {}
        self.fresh = {}  # for each folder of bundles: for each id, the kernel whose result has not been judged
        self.passes = Counter()
        self.log = []

    def call(self, line, **keywords):
        status = self.commands(line, **keywords)
        self.log.append(f"{self.commands.kernel}: {line} {keywords} -> {status}")
        return status

    def expect(self, truth, what):
        assert truth, "\n".join([what, *self.log, self.commands.output])

    def judged(self, case_id, kernel, settings):
        return Judged(kernel.hash, settings, f"/{kernel.wrong_in}-" not in case_id)

    def expect_whole(self, runs, ids, what):
        every = [(case_id, how) for run in runs for case_id, how in self.account[run].items()]
        self.expect(len({how.build for _, how in every}) <= 1, "several builds")
        self.expect(all(how.right or "waivers" in how.settings for _, how in every), "a wrong case")
        covered = [{case_id for case_id, how in every if how.settings == settings} for settings in SETTINGS]
        self.expect(any(found >= set(ids) for found in covered), "cases are missing, or under other settings")
        self.passes[what] += 1

    def change(self):
        if self.random.random() < 0.5:
            self.commands.kernel = self.random.choice(KERNELS)
        else:
            self.settings = self.random.choice(SETTINGS)

    def run(self, out=None, shard=None):
        out = out or f"run{len(self.log)}"
        self.shard_of.setdefault(out, self.random.choice(SHARDS) if shard is None else shard)
        killed_after = self.random.choice([None, None, None, 0, 1, 3])
        line = f"run c.yaml --target k.py --chip a2 --out {out} --resume {self.shard_of[out]} {self.settings}"
        status = self.call(line, killed_after=killed_after)
        own = self.account.setdefault(out, {})
        for result in results(out):
            own.setdefault(result["id"], self.judged(result["id"], self.commands.kernel, self.settings))
        if status == 0:
            self.expect(len(own) == (2 if self.shard_of[out] else 4), "cases are missing")
            self.expect(
                {how[:2] for how in own.values()} == {(self.commands.kernel.hash, self.settings)}, "not as asked"
            )
            self.expect_whole([out], own, "run")

    def resume(self):
        if self.shard_of:
            self.run(self.random.choice(sorted(self.shard_of)))

    def run_shards(self):
        names = [f"shard{len(self.log)}-{number}" for number in (1, 2)]
        for name, shard in zip(names, SHARDS[1:], strict=True):
            self.run(name, shard)
            if self.random.random() < 0.4:
                self.change()
        self.merge(names)

    def merge(self, runs=None):
        runs = runs or self.random.sample(
            sorted(self.account), min(len(self.account), self.random.choice([1, 2, 2, 3]))
        )
        if runs and self.call(f"report {' '.join(runs)} --out merge{len(self.log)}") == 0:
            for route in ("verified", "run|shard"):  # each target has a column of its own
                own = [run for run in runs if run.startswith(tuple(route.split("|")))]
                if own:
                    self.expect_whole(own, IDS, "report")

    def diff(self):
        if len(self.account) > 1:
            old, new = self.random.sample(sorted(self.account), 2)
            if self.call(f"diff {old} {new}") == 0:
                before, after = self.account[old], self.account[new]
                self.expect(before.keys() <= after.keys(), "a case vanished")
                for case_id, how in after.items():
                    known = case_id in before and not before[case_id].right
                    self.expect(how.right or known or "waivers" in how.settings, "a new failure")
                self.passes["diff"] += 1

    def gen(self):
        folder = f"bundles{len(self.log)}"
        self.expect(self.call(f"gen c.yaml --chip a2 --out {folder} {self.random.choice(['', *SHARDS])}") == 0, "gen")
        self.fresh[folder] = {}
        self.verify(folder)

    def verify(self, folder=None):
        if not self.fresh:
            return
        folder, kernel = folder or self.random.choice(sorted(self.fresh)), self.commands.kernel
        for bundle in sorted(Path(folder).glob("a2/*/")):
            if bundle.is_dir() and self.random.random() < 0.92:  # else the binary crashed at once
                run_binary(bundle, kernel.hash, kernel.wrong_in)
                self.fresh[folder][bundle.name.replace("__", "/")] = kernel
            if bundle.is_dir() and self.random.random() < 0.02:
                shutil.rmtree(bundle)
                self.fresh[folder].pop(bundle.name.replace("__", "/"), None)
        out, settings = f"verified{len(self.log)}", "" if "seed" in self.settings else self.settings
        status = self.call(f"verify {folder} --out {out} {settings}")
        fresh, self.fresh[folder] = self.fresh[folder], {}
        self.account[out] = {name: self.judged(name, by, settings) for name, by in fresh.items() if name in IDS}
        if status == 0:
            self.expect_whole([out], IDS, "verify")

    def walk(self, length):
        steps = [self.change, self.run, self.resume, self.run_shards, self.merge, self.diff, self.gen, self.verify]
        for _ in range(length):
            self.random.choice(steps)()


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 9))])
def test_exit_0_means_that_every_case_passed_on_one_build_under_one_set_of_settings(commands, seed):
    chain = Chain(commands, seed)
    chain.walk(80)
    assert len(chain.passes) >= 3, "too few commands passed for the chain to show much"
