# yaml-language-server: $schema=../../dist/schemas/scifi/proposal.schema.json
format: 1
base: scifi@1
summary: A siphon gives a tenth more than it takes
parameters:
  siphonEfficiency: 1.1
