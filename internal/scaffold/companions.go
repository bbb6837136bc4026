package scaffold

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hotdeck/internal/terminal"
)

const (
	readmeFile = "README.md"
	reportFile = "report.html"
)

// step is a command to run in the project's folder.
type step struct {
	label string
	args  []string
}

func (p *Project) steps() []step {
	command := func(label string, args ...string) step { return step{label, slices.Concat(args, p.with)} }
	play := command("run", ".")
	play.args = append(play.args, p.try...)
	steps := []step{play, command("test", "test", "."), command("watch tests", "test", ".", "--watch"), command("check", "check", ".")}
	if p.hasRules {
		sim := []string{"sim", ".", "--runs", "200", "--report", reportFile}
		if p.hasSmartBot {
			sim = append(sim, "--bot", "smart")
		}
		steps = append(steps, command("report", sim...))
	}
	return steps
}

// Commands returns the first commands to run in the project's folder, as lines to paste.
func (p *Project) Commands(program string) (lines []string) {
	for _, step := range p.steps() {
		lines = append(lines, terminal.Command(append([]string{program}, step.args...)...))
	}
	return lines
}

// linkOut is a link of a README to a page outside its mod, which a copy does not have.
var linkOut = regexp.MustCompile(`!\[[^\]]*\]\(\.\./[^)]*\)\n*|\[([^\]]*)\]\(\.\./[^)]*\)`)

// addCompanions adds the files that are for people and their tools.
func (p *Project) addCompanions(program string) {
	readme := fmt.Sprintf("# %s\n\n%s In this folder:\n\n```sh\n%s\n```\n\n"+
		"Save a file while the game runs, and it changes at once. In VS Code, these commands are under Terminal > Run Task.\n",
		p.Title, p.about, strings.Join(p.Commands("runner"), "\n"))
	if original := p.files[readmeFile]; original != nil {
		readme += "\n" + regexp.MustCompile(`\A# `).ReplaceAllString(linkOut.ReplaceAllString(string(original), "$1"), "## ")
	}
	p.files[readmeFile] = []byte(readme)
	p.files[".gitignore"] = []byte("/" + reportFile + "\n/sim-failures/\n")
	p.files[".vscode/tasks.json"] = indented(tasksOf(program, append(p.steps(), step{"refresh stubs", slices.Concat([]string{"check", ".", "--stubs"}, p.with)})))
	p.files[".vscode/extensions.json"] = indented(object{"recommendations": []string{"sumneko.lua"}})
}

func indented(value object) []byte {
	text, _ := json.MarshalIndent(value, "", "  ") // it is all strings, numbers and lists
	return append(text, '\n')
}
