const [n, r, c] = require("fs").readFileSync("/dev/stdin").toString().trim().split(" ").map(Number);
console.log(parseInt(r.toString(2), 4) * 2 + parseInt(c.toString(2), 4));
