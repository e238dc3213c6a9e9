#!/usr/bin/env python
from pitchsite.cli import main

if __name__ == "__main__":
    main()
