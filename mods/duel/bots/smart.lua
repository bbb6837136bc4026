return bot { choose = function(view) return view.actions[1] end }
