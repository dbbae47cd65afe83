# yaml-language-server: $schema=../../dist/schemas/arena-hero/proposal.schema.json
format: 1
base: arena-hero@0.14
summary: A cheap Unit that sees far and cannot fight
units:
  SCOUT:
    hp: 1
    vision: 8
    price: 3
