"""Measure the engine against its targets and its peers, all in one process.

    pip install -e ".[bench]" && python benchmarks/run.py

Machines are noisy, so each target is a ratio between two things measured in this run.
The exit status is 1 if a target is missed.
"""

import platform
import sys

import bot_play
import last_release
import learning
import long_record
import measures
import peers
import rooms

import handandfoot as hf

PRESETS = {"KITCHEN_TABLE": hf.KITCHEN_TABLE, "CLASSIC": hf.CLASSIC}
SLICES = 30
STRICT = "OpenSpiel gin rummy, chance nodes counted as steps"


def show(measure: str, figure: str, target: str = "") -> None:
    print(f"  {measure:<60}{figure:>9}   {target}".rstrip())


def report(measure: str, value: float, *, least: float = 0, most: float = float("inf")) -> bool:
    met = least <= value <= most
    bounds = [f"at least {least:g}"] * (least > 0) + [f"at most {most:g}"] * (most < float("inf"))
    target = ", ".join(bounds)
    show(measure, f"{value:,.2f}", target if met else f"{target}: MISSED")
    return met


def report_time(measure: str, seconds: float, rate: float, most: float = float("inf")) -> bool:
    """The target is in steps of the engine, so that it holds on any machine."""
    return report(f"{measure}: {1000 * seconds:.2f} ms, in steps", seconds * rate, most=most)


def report_preset(name: str, rules: hf.RuleSet, rates: dict[str, float]) -> bool:
    rate, with_many_packs = rates[name], rates[f"{name}, 50 packs"]
    fastest_peer = max(rates[peer] for peer in peers.PEERS)
    listing, hint = measures.hardest_listing(rules), measures.slow_hint(rules, games=5)
    print(f"\n{name}")
    met = [
        report("Speed, over the fastest peer", rate / fastest_peer, least=1.5),
        report("Time for a step, with ten times the packs", rate / with_many_packs, most=2),
        report_time("The hardest 60-card listing", listing, rate, most=200),
        report_time("hint at the 99th percentile", hint, rate, most=1000),
        report_time("check_rules and idle_options", measures.one_edit(rules), rate, most=200),
        report_time("Draft.targets for 40 cards", measures.all_targets(rules), rate),
        report("Memory for each state, in kB", measures.bytes_per_state(rules) / 1000, most=1.5),
    ]
    show("Speed, over OpenSpiel with chance nodes counted", f"{rate / rates[STRICT]:.2f}")
    return all(met)


def main() -> int:
    print(f"Python {platform.python_version()} on {platform.machine()}\n\nSteps a second")
    playouts = {name: make() for name, make in peers.PEERS.items()}
    playouts[STRICT] = peers.openspiel_gin_rummy(count_chance=True)
    for name, rules in PRESETS.items():
        playouts[name] = peers.hand_and_foot(rules)
        playouts[f"{name}, 50 packs"] = peers.hand_and_foot(rules.replace(packs=50))
    rates = measures.step_rates(playouts, SLICES)
    for name, rate in rates.items():
        show(name, f"{rate:,.0f}")
    met = [report_preset(name, rules, rates) for name, rules in PRESETS.items()]
    print("\nBeside release 1.1.0")
    for name, ratio in last_release.speed_ratios(SLICES).items():
        met.append(report(f"Speed under {name}", ratio, least=1))
    print("\nThe learning environment, in steps a second")
    for name, rate in (learning_rates := learning.step_rates(2 * SLICES)).items():
        show(name, f"{rate:,.0f}")
    met += [report(name, x, least=least) for name, x, least in learning.ratios(learning_rates)]
    print("\nStarting")
    met.append(report("import handandfoot, over import attrs", measures.import_ratio(21), most=3))
    print("\nRooms and records")
    met += [report(name, measure(), most=most) for name, (measure, most) in rooms.TARGETS.items()]
    print("\nBots")
    for name, (measure, least, most) in bot_play.TARGETS.items():
        met.append(report(name, measure(), least=least, most=most))
    print("\nLong records")
    long_record.main()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
