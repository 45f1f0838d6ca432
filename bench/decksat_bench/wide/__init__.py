"""`bench/run wide`: a benchmark that cannot be tuned to, as it draws its inputs at random.

searches.py and other_commands.py draw jobs (job.py). timing.py gives a job to one build, from the
command line or through python_call.py, and checks the answer. summary.py compares the times of
today's build with those of the releases, and command.py is the command line.
"""
