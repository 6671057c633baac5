const values = require("fs").readFileSync(0, "utf8").split("\n")[1].split(" ");
const longest = [];
for (const value of values) longest.push(1 + Math.max(0, ...longest.filter((_, j) => values[j] < value)));
console.log(Math.max(...longest));
