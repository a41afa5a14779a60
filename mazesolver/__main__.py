from mazesolver.cli.main import main

main()
