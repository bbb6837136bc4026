package love

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// A gap is a part of LÖVE that Hotdeck lacks. Its functions exist, and raise an error that says so.
type gap struct{ module, names, reason string }

var gaps = []gap{
	{"physics", `getDistance getMeter newBody newChainShape newCircleShape newDistanceJoint newEdgeShape newFixture
		newFrictionJoint newGearJoint newMotorJoint newMouseJoint newPolygonShape newPrismaticJoint newPulleyJoint
		newRectangleShape newRevoluteJoint newRopeJoint newWeldJoint newWheelJoint newWorld setMeter`,
		"Hotdeck has no physics engine; a collision library in plain Lua works"},
	{"image", "newCompressedData", "Hotdeck does not read compressed textures; save the image as a PNG"},
	{"video", "newVideoStream", noVideo},
	{"graphics", "newVideo", noVideo},
	{"graphics", "newArrayImage newCubeImage newVolumeImage drawLayer", only2D},
	{"graphics", "drawInstanced", "Hotdeck has no instancing (see love.graphics.getSupported); draw the mesh in a loop"},
}

const (
	unavailable = " is not available: "
	noVideo     = "Hotdeck does not play video"
)

// absences gives the message of each function that a module lacks.
func absences(module string) map[string]string {
	messages := map[string]string{}
	for _, g := range gaps {
		if g.module == module {
			for name := range strings.FieldsSeq(g.names) {
				messages[name] = "love." + module + "." + name + unavailable + g.reason
			}
		}
	}
	return messages
}

func absentFunctions(module string) functions {
	refusals := functions{}
	for name, message := range absences(module) {
		refusals[name] = func(L *lua.LState) int {
			L.RaiseError("%s", message)
			return 0
		}
	}
	return refusals
}
