# yaml-language-server: $schema=../../dist/schemas/arena-hero/proposal.schema.json
format: 1
base: arena-hero@0.1
summary: The inventory of a Core that is killed in combat goes to its killer
parameters:
  loot: true
