"""Run the command line from a checkout: python cli.py --help"""

from fimsql_launcher import main

if __name__ == "__main__":
    main()
