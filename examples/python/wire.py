"""The JSON shapes of `arena-hero@0.1`, as far as `combat` and `events` use them.

Python 3.9 has no `NotRequired`, so a shape with optional fields is written in two parts: a private
base with the required fields, and a `total=False` subclass with the rest.
"""

from typing import Literal, TypedDict, Union

# [x, y], with y growing downward.
Cell = list[int]
Direction = Literal["UP", "DOWN", "LEFT", "RIGHT"]


class _Entity(TypedDict):
    kind: Literal["CORE", "UNIT"]
    id: str
    owner_id: str
    position: Cell
    hp: int


class Entity(_Entity, total=False):
    """A Core or a Unit."""

    shield: int  # Cores only
    unit_type: Literal["WORKER", "VANGUARD", "RANGER"]  # Units only
    cargo: int  # Workers only


class _Player(TypedDict):
    id: str
    username: str
    resources: int


class Player(_Player, total=False):
    respawn_at_tick: int  # only while the player has no Core


class Beacon(TypedDict):
    position: Cell


class Pile(TypedDict):
    position: Cell
    amount: int


class World(TypedDict):
    tick: int
    obstacles: list[Cell]
    resources: list[Cell]
    piles: list[Pile]
    beacon: Beacon
    players: list[Player]
    objects: list[Entity]


class Wait(TypedDict):
    type: Literal["WAIT"]


class Sweep(TypedDict):
    type: Literal["SWEEP"]
    direction: Direction


class Shoot(TypedDict):
    type: Literal["SHOOT"]
    target_id: str
    expected_cell: Cell


Action = Union[Wait, Sweep, Shoot]


class _Plan(TypedDict):
    tick: int


class Plan(_Plan, total=False):
    unit_actions: dict[str, Action]  # by Unit id
    core_action: Wait


class Submission(TypedDict):
    player_id: str
    source: Literal["AGENT", "MANUAL"]
    plan: Plan


class TickInput(TypedDict):
    world: World
    plans: list[Submission]


# `event_id`, `tick` and `event_type`, plus fields that depend on the type.
Event = dict[str, object]


class TickOutput(TypedDict):
    world: World
    events: dict[str, list[Event]]  # by the id of the player who is told
