# yaml-language-server: $schema=../../dist/schemas/party/proposal.schema.json
format: 1
base: party@1
summary: A fallen hero is easier to stabilize
parameters:
  stabilizeDc: 12
