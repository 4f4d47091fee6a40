#!/usr/bin/env bash
# Succeeds if the .NET 10 SDK is here.
[[ $'\n'$(dotnet --list-sdks 2>/dev/null) == *$'\n10.'* ]]
