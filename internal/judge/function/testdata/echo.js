const fs = null;
const solution = (small, wide, text, values, words, grid, maze, triangle, rows, commands) => {
  console.log("debugging", Number(small));
  const names = [...words, ...maze, ...rows.map((row) => row[1]), ...commands.map((row) => row[0] + row[2])];
  const numbers = [...values, ...rows.map((row) => row[0]), ...commands.map((row) => row[1])];
  return [wide, text, numbers, names, [...grid, ...triangle], Number(small) / 8, [small < 0, true]];
} // no line break follows
