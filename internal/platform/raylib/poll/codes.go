package poll

import "threeroads/internal/platform"

// codes holds raylib's KeyboardKey for each key. They too go by position, and are named for a US keyboard.
var codes = [platform.KeyCount]int{
	platform.KeyA: 'A', platform.KeyB: 'B', platform.KeyC: 'C', platform.KeyD: 'D',
	platform.KeyE: 'E', platform.KeyF: 'F', platform.KeyG: 'G', platform.KeyH: 'H',
	platform.KeyI: 'I', platform.KeyJ: 'J', platform.KeyK: 'K', platform.KeyL: 'L',
	platform.KeyM: 'M', platform.KeyN: 'N', platform.KeyO: 'O', platform.KeyP: 'P',
	platform.KeyQ: 'Q', platform.KeyR: 'R', platform.KeyS: 'S', platform.KeyT: 'T',
	platform.KeyU: 'U', platform.KeyV: 'V', platform.KeyW: 'W', platform.KeyX: 'X',
	platform.KeyY: 'Y', platform.KeyZ: 'Z',

	platform.Key1: '1', platform.Key2: '2', platform.Key3: '3', platform.Key4: '4',
	platform.Key5: '5', platform.Key6: '6', platform.Key7: '7', platform.Key8: '8',
	platform.Key9: '9', platform.Key0: '0',

	platform.KeySpace: ' ', platform.KeyMinus: '-', platform.KeyEqual: '=', platform.KeyLeftBracket: '[',
	platform.KeyRightBracket: ']', platform.KeyBackslash: '\\', platform.KeySemicolon: ';', platform.KeyApostrophe: '\'',
	platform.KeyGrave: '`', platform.KeyComma: ',', platform.KeyPeriod: '.', platform.KeySlash: '/',
	platform.KeyISO: 161,

	platform.KeyEscape: 256, platform.KeyEnter: 257, platform.KeyTab: 258, platform.KeyBackspace: 259,
	platform.KeyInsert: 260, platform.KeyDelete: 261, platform.KeyRight: 262, platform.KeyLeft: 263,
	platform.KeyDown: 264, platform.KeyUp: 265, platform.KeyPageUp: 266, platform.KeyPageDown: 267,
	platform.KeyHome: 268, platform.KeyEnd: 269,

	platform.KeyCapsLock: 280, platform.KeyScrollLock: 281, platform.KeyNumLock: 282, platform.KeyPrintScreen: 283,
	platform.KeyPause: 284,

	platform.KeyF1: 290, platform.KeyF2: 291, platform.KeyF3: 292, platform.KeyF4: 293,
	platform.KeyF5: 294, platform.KeyF6: 295, platform.KeyF7: 296, platform.KeyF8: 297,
	platform.KeyF9: 298, platform.KeyF10: 299, platform.KeyF11: 300, platform.KeyF12: 301,

	platform.KeyKeypad0: 320, platform.KeyKeypad1: 321, platform.KeyKeypad2: 322, platform.KeyKeypad3: 323,
	platform.KeyKeypad4: 324, platform.KeyKeypad5: 325, platform.KeyKeypad6: 326, platform.KeyKeypad7: 327,
	platform.KeyKeypad8: 328, platform.KeyKeypad9: 329, platform.KeyKeypadPeriod: 330, platform.KeyKeypadDivide: 331,
	platform.KeyKeypadMultiply: 332, platform.KeyKeypadMinus: 333, platform.KeyKeypadPlus: 334, platform.KeyKeypadEnter: 335,

	platform.KeyLeftShift: 340, platform.KeyLeftControl: 341, platform.KeyLeftAlt: 342, platform.KeyLeftSuper: 343,
	platform.KeyRightShift: 344, platform.KeyRightControl: 345, platform.KeyRightAlt: 346, platform.KeyRightSuper: 347,
	platform.KeyMenu: 348,
}
