base: ./auction.ts
summary: The winner pays their own bid, and the reserve is higher
parameters:
  secondPrice: false
  reserve: 3
