#!/bin/sh
# Draws the PNG icons from public/icon.svg. Needs rsvg-convert.
set -e
cd "$(dirname "$0")/../public"

# A launcher cuts its own shape, and a mask may leave only the middle 80%.
square='s/ clip-path="url(#corners)"//'
shrunk='s/scale(1.08)/scale(.88)/'

rsvg-convert -w 192 icon.svg >icons/192.png
rsvg-convert -w 512 icon.svg >icons/512.png
sed "$square" icon.svg | rsvg-convert -w 180 >icons/apple-touch.png
sed "$square; $shrunk" icon.svg | rsvg-convert -w 512 >icons/maskable.png
