# yaml-language-server: $schema=../../dist/schemas/arena-hero/proposal.schema.json
format: 1
base: arena-hero@0.1
summary: Rangers also fire along exact diagonals
parameters:
  diagonalShots: true
