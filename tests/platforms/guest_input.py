"""Runs in the guest: plugs in a touch screen or a touchpad, which QEMU lacks, and works it.

    guest_input.py screen|pad STEP...

A step is down,FINGER,X,Y or move,FINGER,X,Y or up,FINGER or click or wait,SECONDS or signal,NUMBER,PROCESS.
"""

import fcntl
import os
import struct
import sys
import time

WIDTH, HEIGHT = 1024, 768
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
BTN_LEFT, BTN_TOOL_FINGER, BTN_TOUCH = 0x110, 0x145, 0x14a
ABS_X, ABS_Y, SLOT, POSITION_X, POSITION_Y, TRACKING_ID = 0, 1, 0x2f, 0x35, 0x36, 0x39
PROP_POINTER, PROP_DIRECT = 0, 1
UI_DEV_CREATE, UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_ABSBIT, UI_SET_PROPBIT = \
    0x5501, 0x40045564, 0x40045565, 0x40045567, 0x4004556e
LARGEST = {ABS_X: WIDTH, ABS_Y: HEIGHT, SLOT: 4, POSITION_X: WIDTH, POSITION_Y: HEIGHT, TRACKING_ID: 65535}


def plug_in(kind: str) -> int:
    device = os.open("/dev/uinput", os.O_WRONLY)
    keys = [BTN_TOUCH, BTN_LEFT, BTN_TOOL_FINGER] if kind == "pad" else [BTN_TOUCH]
    for request, values in ((UI_SET_EVBIT, [EV_KEY, EV_ABS]), (UI_SET_KEYBIT, keys), (UI_SET_ABSBIT, list(LARGEST)),
                            (UI_SET_PROPBIT, [PROP_POINTER if kind == "pad" else PROP_DIRECT])):
        for value in values:
            fcntl.ioctl(device, request, value)
    largest = [LARGEST.get(axis, 0) for axis in range(64)]
    os.write(device, struct.pack("80s4HI256i", kind.encode(), 0x18, 1, 1, 1, 0, *largest, *[0] * 192))
    fcntl.ioctl(device, UI_DEV_CREATE)
    os.system("udevadm settle")
    time.sleep(3)  # for the game to open it
    return device


def report(device: int, *events: tuple[int, int, int]) -> None:
    os.write(device, b"".join(struct.pack("llHHi", 0, 0, *event) for event in (*events, (EV_SYN, 0, 0))))


def main(kind: str, *steps: str) -> None:
    device = plug_in(kind)
    for step in steps:
        match step.split(","):
            case ["down" | "move" as verb, finger, x, y]:
                new = [(EV_ABS, TRACKING_ID, int(finger) + 1), (EV_KEY, BTN_TOUCH, 1)] if verb == "down" else []
                report(device, (EV_ABS, SLOT, int(finger)), *new, (EV_ABS, POSITION_X, int(x)), (EV_ABS, POSITION_Y, int(y)))
            case ["up", finger]:
                report(device, (EV_ABS, SLOT, int(finger)), (EV_ABS, TRACKING_ID, -1), (EV_KEY, BTN_TOUCH, 0))
            case ["click"]:
                report(device, (EV_KEY, BTN_LEFT, 1))
                report(device, (EV_KEY, BTN_LEFT, 0))
            case ["wait", seconds]:
                time.sleep(float(seconds))
            case ["signal", number, process]:
                os.kill(int(process), int(number))
            case _:
                raise ValueError(f"unknown step {step}")
    time.sleep(5)  # what the game hasn't read yet goes with the device


main(*sys.argv[1:])
