export const addGame = 0;
