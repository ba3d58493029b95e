@rem A prompt does not wait for a window program, nor keep its exit status. It does both for a batch file.
@"%~dp0threeroads.exe" %*
