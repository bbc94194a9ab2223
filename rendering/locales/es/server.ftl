## /server

command-server = Elige dónde y cómo se abren las mesas en este servidor, y mantén el orden
refused-managers-only = Eso es solo para quien tiene el permiso «Gestionar servidor».
refused-barred = La administración de este servidor te ha vetado en sus mesas.

## The record of acts

command-server-log = Qué ha cambiado aquí la administración, y quién lo hizo
acts-title = Quién hizo qué
acts-none = No hay nada registrado.
hidden-channel = un canal que no puedes ver
