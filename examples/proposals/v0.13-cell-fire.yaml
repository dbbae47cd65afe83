# yaml-language-server: $schema=../../dist/schemas/arena-hero/proposal.schema.json
format: 1
base: arena-hero@0.1
summary: A shot that names no target takes the weakest enemy on its cell
parameters:
  cellShots: true
