"""One Tick of `arena-hero@0.1`, for the features `combat` and `events`.

An engine only gets cases for the features that it claims. So nothing moves here, no upkeep is due,
the Beacon lies on the ground, and each player sends at most one plan, which is valid.
"""

from collections import defaultdict
from copy import deepcopy
from uuid import NAMESPACE_OID, uuid5

from wire import Cell, Entity, Event, Shoot, Sweep, TickInput, TickOutput, World

STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
SHOT_RANGE = 3
RESPAWN_WAIT = 20


class EventLog:
    """The events of one Tick. Events are private, so each player has a list of their own."""

    def __init__(self, tick: int) -> None:
        self.tick = tick
        self.by_player: dict[str, list[Event]] = {}

    def tell(self, player_id: str, event_type: str, **fields: object) -> None:
        event = {"tick": self.tick, "event_type": event_type, **fields}
        # A random id would give the same input two different outputs. No player is told the same
        # thing twice, so an id derived from the content is unique.
        event["event_id"] = str(uuid5(NAMESPACE_OID, f"{player_id} {event}"))
        self.by_player.setdefault(player_id, []).append(event)


def resolve_tick(tick_input: TickInput) -> TickOutput:
    """Return the next world and each player's events, leaving the input as it was."""
    world = deepcopy(tick_input["world"])
    entities = {entity["id"]: entity for entity in world["objects"]}
    log = EventLog(world["tick"])

    # Nothing is hurt until every attack has been judged. That is what makes combat simultaneous:
    # a doomed Unit still strikes and still blocks shots, whichever plan arrived first.
    attackers: defaultdict[str, list[str]] = defaultdict(list)  # by victim: a player id per hit
    for submission in tick_input["plans"]:
        for unit_id, action in submission["plan"].get("unit_actions", {}).items():
            if action["type"] == "SWEEP":
                victims = sweep(world, entities[unit_id], action, log)
            elif action["type"] == "SHOOT":
                victims = shoot(world, entities[unit_id], action, log)
            else:
                continue
            for victim in victims:
                attackers[victim["id"]].append(submission["player_id"])

    for victim_id, player_ids in attackers.items():
        victim = entities[victim_id]
        apply_damage(victim, len(player_ids), log)  # Every hit deals exactly 1.
        if victim["hp"] == 0:
            report_death(world, victim, set(player_ids), log)

    remove_dead(world)
    world["tick"] += 1
    return {"world": world, "events": log.by_player}


def sweep(world: World, vanguard: Entity, action: Sweep, log: EventLog) -> list[Entity]:
    """Report a sweep, even one that hits nothing, and return its victims."""
    x, y = vanguard["position"]
    step_x, step_y = STEPS[action["direction"]]
    cell = [x + step_x, y + step_y]
    victims = enemies_on(world, cell, vanguard["owner_id"])
    fields = {"actor_id": vanguard["id"], "position": cell}
    log.tell(vanguard["owner_id"], "SWEEP_RESOLVED", **fields, values={"targets_hit": len(victims)})
    return victims


def shoot(world: World, ranger: Entity, action: Shoot, log: EventLog) -> list[Entity]:
    """Report a shot and return its victim, if it has one."""
    owner_id, target_id, cell = ranger["owner_id"], action["target_id"], action["expected_cell"]
    victims = [enemy for enemy in enemies_on(world, cell, owner_id) if enemy["id"] == target_id]
    fields = {"actor_id": ranger["id"], "target_id": target_id, "position": cell}
    if victims and has_line_of_fire(world, ranger["position"], cell):
        log.tell(owner_id, "SHOT_HIT", **fields, values={"damage": 1})
        return victims
    # All misses look alike, or players could probe the fog of war by shooting into it.
    log.tell(owner_id, "SHOT_MISSED", **fields, reason_code="SHOT_MISSED")
    return []


def enemies_on(world: World, cell: Cell, player_id: str) -> list[Entity]:
    occupants = [entity for entity in world["objects"] if entity["position"] == cell]
    return [entity for entity in occupants if entity["owner_id"] != player_id]


def has_line_of_fire(world: World, origin: Cell, target: Cell) -> bool:
    # Friends block as well as enemies, but only on the cells between: sharing either end is fine.
    blocked = world["obstacles"] + [entity["position"] for entity in world["objects"]]
    x, y = origin
    for step_x, step_y in STEPS.values():
        for distance in range(1, SHOT_RANGE + 1):
            cell = [x + step_x * distance, y + step_y * distance]
            if cell == target:
                return True
            if cell in blocked:
                break
    return False


def apply_damage(victim: Entity, damage: int, log: EventLog) -> None:
    """Deal the whole Tick's damage at once, because the owner gets one event for the total."""
    shield_damage = min(damage, victim.get("shield", 0))
    hp_damage = min(damage - shield_damage, victim["hp"])
    victim["hp"] -= hp_damage
    fields = {"reason_code": "ATTACK", "target_id": victim["id"], "position": victim["position"]}
    if victim["kind"] == "CORE":
        victim["shield"] -= shield_damage
        values = {"damage": damage, "shield_damage": shield_damage, "hp_damage": hp_damage}
        log.tell(victim["owner_id"], "CORE_DAMAGED", **fields, values=values)
    else:
        # A Unit's death has no event of its own: its owner learns of it from an `hp` of 0.
        values = {"damage": damage, "hp": victim["hp"]}
        log.tell(victim["owner_id"], "UNIT_DAMAGED", **fields, values=values)


def report_death(world: World, victim: Entity, attacker_ids: set[str], log: EventLog) -> None:
    """Credit every attacking player once: simultaneous damage has no last hit."""
    fields = {"target_id": victim["id"], "position": victim["position"]}
    attackers = [player for player in world["players"] if player["id"] in attacker_ids]
    for player in attackers:
        log.tell(player["id"], "DESTRUCTION_PARTICIPATION", **fields, reason_code=victim["kind"])
    if victim["kind"] == "CORE":
        # Sorted, so that the order of the input's lists cannot show in the event.
        values = {"destroyed_by": sorted(player["username"] for player in attackers)}
        owner_id = victim["owner_id"]
        log.tell(owner_id, "CORE_DESTROYED", **fields, reason_code="ATTACK", values=values)


def remove_dead(world: World) -> None:
    """Clear away the dead. A Core takes its owner's fleet and inventory with it."""
    dead = [entity for entity in world["objects"] if entity["hp"] == 0]
    defeated_ids = {entity["owner_id"] for entity in dead if entity["kind"] == "CORE"}
    living = [entity for entity in world["objects"] if entity["hp"] > 0]
    world["objects"] = [entity for entity in living if entity["owner_id"] not in defeated_ids]
    for player in world["players"]:
        if player["id"] in defeated_ids:
            player["resources"] = 0
            player["respawn_at_tick"] = world["tick"] + RESPAWN_WAIT
