/* The ways in for a household, a class and a hall. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_GROUP_PAGE (yut_group_page_get_type ())
G_DECLARE_FINAL_TYPE (YutGroupPage, yut_group_page, YUT, GROUP_PAGE, YutPage)
