package scaffold

type object = map[string]any

// problemPattern matches "cards/inn.lua:3: message", which a failed test indents.
const problemPattern = `^\s*([^\s:│][^:│]*):(\d+): (?:(warning): )?(.+)$`

// tasksOf returns VS Code's tasks.json. A task is a process, so that no shell reads its arguments.
func tasksOf(program string, steps []step) object {
	var tasks []object
	for _, step := range steps {
		matcher := object{
			"owner": "hotdeck", "fileLocation": []string{"relative", "${workspaceFolder}"}, "severity": "error",
			"pattern": object{"regexp": problemPattern, "file": 1, "line": 2, "severity": 3, "message": 4},
		}
		task := object{"label": step.label, "type": "process", "command": program, "args": step.args, "problemMatcher": matcher}
		switch step.label {
		case "run":
			task["group"] = object{"kind": "build", "isDefault": true}
		case "test":
			task["group"] = object{"kind": "test", "isDefault": true}
		case "watch tests": // each round's problems replace the last's
			task["isBackground"] = true
			matcher["background"] = object{"activeOnStart": true, "beginsPattern": "^Running the tests again", "endsPattern": "^Waiting for a save"}
		}
		tasks = append(tasks, task)
	}
	return object{"version": "2.0.0", "tasks": tasks}
}
