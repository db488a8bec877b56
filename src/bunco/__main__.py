from bunco.cli import main

main()
