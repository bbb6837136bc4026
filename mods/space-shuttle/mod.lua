-- A house rule to copy: docs/doudizhu.md explains it.
return {
  id = "space-shuttle",
  name = "Space Shuttle",
  description = "Consecutive fours, such as 33334444, beat any bomb",
  version = "1.0.0",
  api = 1,
  depends = { doudizhu = "^1.0" },
  content = { "combinations" },
}
