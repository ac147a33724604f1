/* What cppcheck's GTK library file lacks. */

#define G_DECLARE_DERIVABLE_TYPE(Name, name, MODULE, OBJECT, Parent)
#define G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(Name, name, PARENT)
#define G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Name, function)
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(Name, function)
#define G_DEFINE_FINAL_TYPE(Name, name, PARENT)
#define APP_ID "org.example.Yutnori"
#define DATADIR "/usr/share"
#define PACKAGE_VERSION "0"
#define WEBSITE "https://example.org"
