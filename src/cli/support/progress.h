/* One line on standard error that says how far a long run has come, if that is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

/* It stays silent for the first second, and then redraws a few times a second. */
__attribute__((format(printf, 1, 2))) void show_progress(const char *format, ...);

/* Before anything else is printed. */
void clear_progress(void);

#endif
