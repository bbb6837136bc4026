return {
  name = "简体中文",
  definitions = { combination = { shuttle = { name = "航天飞机" } } },
}
