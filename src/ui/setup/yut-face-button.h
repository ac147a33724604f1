/* A player's face in New Game. A person presses it to choose another. */

#pragma once

#include <adwaita.h>

#include "yut-member.h"

#define YUT_TYPE_FACE_BUTTON (yut_face_button_get_type ())
G_DECLARE_FINAL_TYPE (YutFaceButton, yut_face_button, YUT, FACE_BUTTON, AdwBin)

GtkWidget *yut_face_button_new (YutMember *member);
