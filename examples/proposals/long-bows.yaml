# yaml-language-server: $schema=../../dist/schemas/arena-hero/proposal.schema.json
format: 1
base: arena-hero@0.14
summary: Rangers shoot over five cells
parameters:
  shotRange: 5
