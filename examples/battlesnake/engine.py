"""An engine for the three editions of Battlesnake."""

import json
import random
import sys
from dataclasses import dataclass
from typing import Any

Cell = tuple[int, int]

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
USUAL = {"minimumFood": 1, "foodSpawnChance": 15, "hazardDamagePerTurn": 14}
FULL_HEALTH = 100
CLAIMS = {
    "battlesnake@standard": {"features": ["turn", "causes", "hazards", "new-food"]},
    "battlesnake@wrapped": {"features": ["turn", "causes", "hazards", "new-food"]},
    "battlesnake@constrictor": {"features": ["turn", "causes"]},
}


@dataclass
class Snake:
    id: str
    health: int
    body: list[Cell]
    cause: str = ""
    by: str = ""


def cells(spots: list[dict[str, int]]) -> list[Cell]:
    return [(spot["x"], spot["y"]) for spot in spots]


def spots(some: list[Cell]) -> list[dict[str, int]]:
    return [{"x": x, "y": y} for x, y in some]


class Turn:
    def __init__(self, edition: str, given: dict[str, Any]) -> None:
        board = given["board"]
        self.edition = edition
        self.settings: dict[str, int] = USUAL | given.get("settings", {})
        self.moves: dict[str, str] = given["moves"]
        self.width: int = board["width"]
        self.height: int = board["height"]
        self.food = cells(board["food"])
        self.hazards = cells(board["hazards"])
        self.snakes = [Snake(s["id"], s["health"], cells(s["body"])) for s in board["snakes"]]

    def living(self) -> list[Snake]:
        return [snake for snake in self.snakes if not snake.cause]

    def ahead(self, cell: Cell, way: str) -> Cell:
        x, y = cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]
        return (x % self.width, y % self.height) if self.edition == "wrapped" else (x, y)

    def move(self, snake: Snake) -> None:
        head, neck = snake.body[:2]
        way = self.moves[snake.id]
        if way not in STEPS:
            way = next((one for one in STEPS if self.ahead(neck, one) == head), "up")
        snake.body = [self.ahead(head, way), *snake.body[:-1]]
        snake.health -= 1

    def feed(self, snake: Snake) -> None:
        head = snake.body[0]
        if head in self.food:
            snake.health = FULL_HEALTH
            snake.body.append(snake.body[-1])
        elif head in self.hazards:
            damage = self.settings["hazardDamagePerTurn"] * self.hazards.count(head)
            snake.health = min(FULL_HEALTH, max(0, snake.health - damage))
            if snake.health == 0:
                snake.cause = "hazard"

    def collision(self, snake: Snake, standing: list[Snake]) -> tuple[str, str]:
        head = snake.body[0]
        others = [one for one in standing if one is not snake]
        others.sort(key=lambda one: -len(one.body))
        if head in snake.body[1:]:
            return "snake-self-collision", snake.id
        for other in others:
            if head in other.body[1:]:
                return "snake-collision", other.id
        for other in others:
            if head == other.body[0] and len(snake.body) <= len(other.body):
                return "head-collision", other.id
        return "", ""

    def eliminate(self) -> None:
        for snake in self.living():
            x, y = snake.body[0]
            if snake.health <= 0:
                snake.cause = "out-of-health"
            elif not (0 <= x < self.width and 0 <= y < self.height):
                snake.cause = "wall-collision"
        standing = self.living()
        for snake in standing:
            snake.cause, snake.by = self.collision(snake, standing)

    def constrict(self) -> None:
        self.food = []
        for snake in self.living():
            snake.health = FULL_HEALTH
            if snake.body[-1] != snake.body[-2]:
                snake.body.append(snake.body[-1])

    def add_food(self) -> None:
        count = self.settings["minimumFood"] - len(self.food)
        if count <= 0:
            count = int(random.random() * 100 < self.settings["foodSpawnChance"])
        taken = set(self.food)
        for snake in self.living():
            taken.update(snake.body)
            taken.update(self.ahead(snake.body[0], way) for way in STEPS)
        free = [
            (x, y) for x in range(self.width) for y in range(self.height) if (x, y) not in taken
        ]
        self.food += random.sample(free, min(count, len(free)))

    def play(self) -> dict[str, Any]:
        if len(self.snakes) > 1:
            for snake in self.snakes:
                self.move(snake)
                self.feed(snake)
            heads = [snake.body[0] for snake in self.snakes]
            self.food = [food for food in self.food if food not in heads]
            self.eliminate()
            if self.edition == "constrictor":
                self.constrict()
            else:
                self.add_food()
        snakes = [
            {"id": one.id, "eliminated": True, "cause": one.cause, "by": one.by}
            if one.cause
            else {"id": one.id, "health": one.health, "body": spots(one.body)}
            for one in self.snakes
        ]
        return {"food": spots(self.food), "snakes": snakes}


for line in sys.stdin.buffer:
    request = json.loads(line)
    result: dict[str, Any] = {"protocol": 1, "name": "coil", "version": "1", "rulesets": CLAIMS}
    if request["method"] == "run":
        params = request["params"]
        result = Turn(params["ruleset"].split("@")[1], params["input"]).play()
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
