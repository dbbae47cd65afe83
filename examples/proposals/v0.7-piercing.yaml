# yaml-language-server: $schema=../../dist/schemas/arena-hero/proposal.schema.json
format: 1
base: arena-hero@0.1
summary: Shots pass through Units and Cores, and a lost Core is replaced in the same Tick
parameters:
  piercingShots: true
  respawnDelay: 0
