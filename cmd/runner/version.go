package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"hotdeck/luaapi"
)

// versionCommand says which runner this is.
type versionCommand struct{}

func (versionCommand) Run(c *console) error {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = new(debug.BuildInfo)
	}
	c.print("Hotdeck   %s", cmp.Or(info.Main.Version, "(devel)"))
	c.print("Commit    %s", describeCommit(info.Settings))
	c.print("Go        %s", runtime.Version())
	c.print("Platform  %s/%s", runtime.GOOS, runtime.GOARCH)
	c.print("Mod API   %d", luaapi.APIVersion)
	c.print("LÖVE API  %s", luaapi.LoveVersion)
	return nil
}

func describeCommit(settings []debug.BuildSetting) string {
	vcs := map[string]string{}
	for _, setting := range settings {
		vcs[setting.Key] = setting.Value
	}
	if vcs["vcs.revision"] == "" {
		return "not recorded (go install in a clone records it, and go run does not)"
	}
	commit := fmt.Sprintf("%.12s of %.10s", vcs["vcs.revision"], vcs["vcs.time"])
	if vcs["vcs.modified"] == "true" {
		commit += ", with changes"
	}
	return commit
}
