package input

// The most inputs of a joystick that are read.
const (
	MaxAxes    = 32
	MaxButtons = 128
	MaxHats    = 4
)

// Hat is the directions in which a hat is pushed.
type Hat uint8

// The directions, as SDL numbers them.
const (
	HatUp Hat = 1 << iota
	HatRight
	HatDown
	HatLeft
)

// The names of a Gamepad's buttons and axes, in order.
var (
	GamepadButtons = [...]string{
		"a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder", "rightshoulder",
		"dpup", "dpdown", "dpleft", "dpright",
	}
	GamepadAxes = [...]string{"leftx", "lefty", "rightx", "righty", "triggerleft", "triggerright"}
)

// FirstTrigger is where the triggers start among GamepadAxes.
const FirstTrigger = 4

// Gamepad is a joystick seen as an Xbox controller. Sticks go from -1 to 1, and triggers from 0.
type Gamepad struct {
	Buttons [len(GamepadButtons)]bool
	Axes    [len(GamepadAxes)]float64
}

// Joystick is a game controller at one moment.
type Joystick struct {
	ID   int // no other has it while this one is plugged in
	Name string
	GUID string // SDL's, in 32 hexadecimal digits

	AxisCount, ButtonCount, HatCount int

	Axes    [MaxAxes]float64
	Buttons [MaxButtons]bool
	Hats    [MaxHats]Hat

	IsGamepad bool // whether the device knows its layout, and has filled in Gamepad
	Gamepad   Gamepad
}

// hatOfButtons reads four buttons as a hat: up, right, down and left.
func hatOfButtons(buttons []bool) Hat {
	var hat Hat
	for i, down := range buttons[:4] {
		if down {
			hat |= 1 << i
		}
	}
	return hat
}
